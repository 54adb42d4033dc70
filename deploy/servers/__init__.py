"""What `stack.py` needs to run private servers from the system's packages. Standard library only."""
