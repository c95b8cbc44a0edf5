"""The plain words that checkers are written in. Nothing here imports a model."""
