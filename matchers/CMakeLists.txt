add_library(paddle_tidy_matchers STATIC
  BuildVariants.cpp
  Call.cpp
  CallFinder.cpp
  Claims.cpp
  ComparedValues.cpp
  Condition.cpp
  Contradiction.cpp
  DeviceCode.cpp
  Dialect.cpp
  Directives.cpp
  Expansions.cpp
  Facts.cpp
  FileKinds.cpp
  FormatFault.cpp
  FormatString.cpp
  Malformed.cpp
  Message.cpp
  NamespaceLookup.cpp
  NamespaceSpeller.cpp
  OperatorName.cpp
  Outline.cpp
  Term.cpp
  ThrowContext.cpp
  Tokens.cpp
  ValueFacts.cpp
  WrittenFile.cpp)
target_link_libraries(paddle_tidy_matchers PUBLIC paddle_tidy_flags)
