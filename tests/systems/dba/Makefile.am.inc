# What tests/systems/dba/ adds to the build.
