"""Computer coaches: for teams with no owner, and for owners who ask. The thinking is the engine's."""
