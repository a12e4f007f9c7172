# Everything here has the label `proof`. It takes seconds when optimised and minutes under the sanitizers.
wingbeat_test(proof wingbeat_pilot)

if(TARGET wingbeat_prove)
  add_dependencies(proof_test wingbeat_prove)
  add_test(NAME Prove.ReportsSuccess COMMAND wingbeat_prove --mode chimneys)
  add_test(NAME Prove.ReportsWhereItFails COMMAND wingbeat_prove --mode chimneys --gap 100 --spacing 120)
  add_test(NAME Prove.FailsWithStatus COMMAND wingbeat_prove --mode chimneys --gap 100 --spacing 120)
  set_tests_properties(Prove.ReportsWhereItFails PROPERTIES
                       PASS_REGULAR_EXPRESSION "NOT PROVED on the way to obstacle 2 at 60 px/s")
  set_tests_properties(Prove.FailsWithStatus PROPERTIES WILL_FAIL ON)
  set_tests_properties(Prove.ReportsSuccess Prove.ReportsWhereItFails Prove.FailsWithStatus
                       PROPERTIES LABELS proof)

  # Draws the picture in docs/fairness.md.
  add_executable(fairness_figure EXCLUDE_FROM_ALL figure.cpp)
  target_link_libraries(fairness_figure PRIVATE wingbeat_pilot wingbeat_present stb)
endif()
