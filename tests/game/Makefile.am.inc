# What tests/game/ adds to the build.
