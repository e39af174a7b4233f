"""Fits the network that reads a line of a trial's criteria against a chart's passages."""
