# What tests/frontends/ adds to the build.
