# Tests of the project's shape, not of its behaviour.
