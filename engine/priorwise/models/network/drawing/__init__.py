"""The graph of a network: where its boxes and arrows go, and how they are drawn."""
