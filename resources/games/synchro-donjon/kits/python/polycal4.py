"""Stands in for the calculator library that Synchro-donjon scripts import."""


def get_infos(*args, **kwargs):
    """There is no calculator to describe."""
