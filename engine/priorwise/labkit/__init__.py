"""What a lab is made of: its draft, its scene, and the controls that most labs have."""
