# What tests/systems/bot/ adds to the build.
