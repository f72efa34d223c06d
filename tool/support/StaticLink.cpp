// Takes the place of what LLVM would ask of shared libraries. In a static
// program, the C library would load those of the machine, which may belong to
// another version of it.
#include <pwd.h>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
int getpwnam_r(const char *, passwd *, char *, size_t, passwd **Found) {
  *Found = nullptr;
  return 0;
}
int getpwuid_r(uid_t, passwd *, char *, size_t, passwd **Found) {
  *Found = nullptr;
  return 0;
}
void *dlopen(const char *, int) { return nullptr; }
// A dump of the static analyser, which never runs, is kept for debuggers.
const char *Z3_model_to_string(void *, void *) { return ""; }
}
// NOLINTEND(readability-identifier-naming)
