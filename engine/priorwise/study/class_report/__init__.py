"""The class report: what students hand in, and what a teacher learns from it. Nothing leaves the browser."""
