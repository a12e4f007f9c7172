wingbeat_test(pilot wingbeat_pilot)
# In each mode. The sanitizers are slow, and get a smaller sample.
target_compile_definitions(pilot_test PRIVATE COACHED_CRASHES=$<IF:$<BOOL:${WINGBEAT_SANITIZE}>,1000,10000>)
add_subdirectory(proof)
