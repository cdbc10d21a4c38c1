"""Mistaken rules: what each wrong way of reasoning gives on a problem's own numbers.

Each function yields the likeliest mistakes first. A rule's name is public, in `priorwise practice --json`.
"""
