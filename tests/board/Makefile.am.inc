# What tests/board/ adds to the build.
