# What src/systems/dba/ adds to the build.
