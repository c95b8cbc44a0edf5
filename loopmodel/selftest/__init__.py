"""Genres and encodings against brute force, on cases small enough to try every drawing."""
