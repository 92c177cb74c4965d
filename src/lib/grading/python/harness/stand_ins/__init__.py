"""Modules that a student's computer has, and that the grading machine may lack."""
