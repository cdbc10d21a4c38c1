"""A coin of unknown rate, on a grid."""
