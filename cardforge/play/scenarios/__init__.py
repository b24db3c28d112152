"""Plays a designer's scenarios on the engine, and says where one goes otherwise than expected."""
