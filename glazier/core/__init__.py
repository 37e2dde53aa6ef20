"""Nodes, their properties and signals, the clock, and what the passes may ask of an element."""
