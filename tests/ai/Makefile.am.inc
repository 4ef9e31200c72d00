# What tests/ai/ adds to the build.
