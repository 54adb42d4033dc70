"""Measurements of speed, memory and storage. None of them touches the league in TWL_HOME."""
