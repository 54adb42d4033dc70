"""What the newsroom knows of Torque."""
