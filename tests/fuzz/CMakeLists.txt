# These link only with PENDULA_FUZZ. They are declared without it too, so that scripts/lint sees them.
foreach(reader Number Scene)
    string(TOLOWER fuzz-${reader} target)
    add_executable(${target} EXCLUDE_FROM_ALL ${reader}Fuzzer.cpp)
    target_link_libraries(${target} PRIVATE pendula_files)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
endforeach()
