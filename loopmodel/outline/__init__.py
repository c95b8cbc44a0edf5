"""A model as a person would write it: named matrices, and rules over tables of data.

The exports to modelling languages are templates filled from an outline.
"""
