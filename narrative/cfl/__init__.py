"""What the newsroom knows of CFL."""
