"""An administrator's work that spans several apps."""
