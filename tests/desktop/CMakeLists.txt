wingbeat_test(desktop wingbeat_desktop)
target_compile_definitions(desktop_test PRIVATE PROGRAM_DIR="$<TARGET_FILE_DIR:wingbeat>")
add_dependencies(desktop_test wingbeat)
