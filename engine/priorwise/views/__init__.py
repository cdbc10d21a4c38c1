"""Tables and pictures from results. Text is escaped unless it is `Html` already."""
