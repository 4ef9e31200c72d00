# What src/systems/ adds to the build.
