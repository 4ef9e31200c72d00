# What tests/study/ adds to the build.
