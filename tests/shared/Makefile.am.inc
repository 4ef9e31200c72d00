# What tests/shared/ adds to the build.
