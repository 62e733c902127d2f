add_executable(import_export import_export.cpp)
target_link_libraries(import_export PRIVATE aqueduct::profile)
aqueduct_compile_options(import_export)

# The sanitizers reserve terabytes of address space, and are many times slower.
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
  set(sanitized --sanitized)
endif()

foreach(table IN ITEMS Levels Codes Arguments Scripts Recordings Profiles Exports)
  string(TOLOWER ${table} file)
  add_test(NAME Limits.Of${table} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/try.sh
    ${file} $<TARGET_FILE:aqueduct> $<TARGET_FILE:import_export> ${sanitized})
endforeach()
