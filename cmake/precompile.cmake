# Precompiles the outside headers that most sources read, and any that follow `target`.
# Warnings and linters pass over these, so any of our own must also be read by a source that has them plain.
# A parent project's build does without, which also shows that each file includes what it needs.
function(kiln_precompile target)
  if(is_top_level)
    set(standard algorithm complex filesystem functional map memory mutex optional ranges set span vector)
    list(TRANSFORM standard REPLACE "(.+)" "<\\1>")
    target_precompile_headers(${target} PRIVATE ${standard} <fmt/format.h> ${ARGN})
  endif()
endfunction()
