"""The rules desk's pages, and the public change log that they feed."""
