add_library(paddle_tidy_matchers STATIC
  BuildVariants.cpp
  Call.cpp
  ComparedValues.cpp
  Condition.cpp
  DeviceCode.cpp
  Dialect.cpp
  Directives.cpp
  Expansions.cpp
  Facts.cpp
  FileKinds.cpp
  FormatString.cpp
  Message.cpp
  NamespaceLookup.cpp
  OperatorName.cpp
  Outline.cpp
  Term.cpp
  Tokens.cpp
  ValueFacts.cpp
  WrittenFile.cpp)
target_link_libraries(paddle_tidy_matchers PUBLIC paddle_tidy_flags)
