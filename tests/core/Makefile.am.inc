# What tests/core/ adds to the build.
