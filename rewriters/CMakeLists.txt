add_library(paddle_tidy_rewriters STATIC
  Edit.cpp
  ErrorType.cpp
  Expectation.cpp
  FormatRepair.cpp
  FormatWriter.cpp
  GlogConversion.cpp
  Guard.cpp
  Layout.cpp
  MacroMove.cpp
  MessageEdits.cpp
  Planner.cpp
  Proposal.cpp
  ReceivedValues.cpp
  SlotCheck.cpp)
target_link_libraries(paddle_tidy_rewriters PUBLIC paddle_tidy_matchers)
