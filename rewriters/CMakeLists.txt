add_library(paddle_tidy_rewriters STATIC
  Edit.cpp
  ErrorType.cpp
  FormatRepair.cpp
  FormatWriter.cpp
  GlogConversion.cpp
  Layout.cpp
  MacroMove.cpp
  MessageEdits.cpp
  Planner.cpp
  Proposal.cpp
  SlotCheck.cpp
  Wording.cpp)
target_link_libraries(paddle_tidy_rewriters PUBLIC paddle_tidy_matchers)
