// Classes whose methods are defined in a source, away from the callers here.
#pragma once

class Plugin {
 public:
  explicit Plugin(int code);
  int Outputs() const noexcept;
  Plugin Clone() const noexcept { return Plugin(code_); }

 private:
  int code_;
};

struct Loader {
  explicit Loader(int code);
};
