# Runs KILN with ARGUMENTS. It must exit with STATUS and match the expressions in OUT, ERR and JSON.
separate_arguments(arguments UNIX_COMMAND "${ARGUMENTS}")
execute_process(COMMAND "${CMAKE_COMMAND}" -E env KILN_PROFILE=off ${ENVIRONMENT} ${KILN} ${arguments}
                RESULT_VARIABLE status OUTPUT_VARIABLE out ERROR_VARIABLE err)
message("${err}${out}")

function(require_match what text pattern)
  if(NOT text MATCHES "${pattern}")
    message(FATAL_ERROR "${what} does not match ${pattern}")
  endif()
endfunction()

require_match("the exit status, ${status}," "${status}" "^${STATUS}$")
foreach(pattern IN LISTS OUT)
  require_match(stdout "${out}" "${pattern}")
endforeach()
foreach(pattern IN LISTS ERR)
  require_match(stderr "${err}" "${pattern}")
endforeach()
foreach(check IN LISTS JSON)  # path/to/member=pattern
  string(REGEX MATCH "^([^=]*)=(.*)$" parts "${check}")
  set(pattern "${CMAKE_MATCH_2}")
  string(REPLACE "/" ";" path "${CMAKE_MATCH_1}")
  string(JSON value GET "${out}" ${path})
  require_match("${path}, ${value}," "${value}" "^${pattern}$")
endforeach()
