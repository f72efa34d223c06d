#ifndef PADDLE_TIDY_MATCHERS_PROSE_READING_H
#define PADDLE_TIDY_MATCHERS_PROSE_READING_H

#include "matchers/prose/Demands.h"
#include "matchers/prose/Subjects.h"
#include "llvm/ADT/DenseMap.h"
#include <deque>

namespace paddle_tidy::claim {

/// A part of a condition that is no `&&`, `||` or `!`.
struct Atom {
  const Code *Node;
  /// The truth that lets the check pass.
  bool Wanted;
  /// The check fails without it, whatever the other parts are.
  bool IsRequired;
};

std::vector<Atom> atomsOf(const Code &Condition);

/// A comparison as it stands when the check passes, with any number on the
/// right.
struct Test {
  const Code *Left;
  Relation Kind;
  const Code *Right;
  Atom From;

  Test mirrored() const {
    return {Right, paddle_tidy::mirrored(Kind), Left, From};
  }
};

std::optional<Test> testOf(const Atom &Part);
std::optional<double> numberOf(const Code &Value);
/// Whether \p Part stands anywhere in \p Whole.
bool contains(const Code &Whole, const Code &Part);
/// Whether \p Left is \p Right, once \p Old is replaced by \p New in it.
bool matchesWith(const Code &Left, const Code &Right, const Code &Old,
                 const Code &New);

/// Whether the two differ only in variables, fields and literals.
bool haveSameForm(const Code &Left, const Code &Right);

/// A hole of a message, and the value that fills it.
struct Filling {
  const Shown &Of;
  /// The index of the hole among the words.
  unsigned Index;
  std::vector<Subject> Subjects;

  /// Null unless the value has one subject, beside any index.
  const Subject *sole() const;
};

class Readings;

/// A claim, with what all rules read from it.
class Reading {
public:
  Reading(const Readings &File, const Routine &Function,
          const SubjectFinder &Finder, const Claim &Of);
  Reading(const Reading &) = delete;
  Reading &operator=(const Reading &) = delete;

  std::vector<Subject> subjectsOf(const Code &Value) const {
    return Finder.subjectsOf(Value, Of.Bytes.Begin);
  }
  /// Null unless the word \p Index is a hole whose value is known.
  const Filling *fillingAt(unsigned Index) const;
  /// The closest that \p Other is to anything tested.
  Kin kinToTested(const Subject &Other) const;
  /// Where the words \p Within have one of the names of \p Thing.
  std::vector<Span> placesOf(const Subject &Thing, Span Within) const;
  /// Whether the words \p Within may speak of \p Thing, by a part of a name
  /// that \p Rival lacks.
  bool alludesTo(const Subject &Thing, Span Within,
                 const Subject *Rival = nullptr) const;
  /// Whether \p Other does to \p Theirs what this check does to \p Own.
  bool isTwinOf(const Reading &Other, const Subject &Own,
                const Subject &Theirs) const;
  /// The other checks of its function, from the nearest outwards.
  std::vector<const Reading *> neighbours() const;
  /// "line 168"
  std::string line() const;

  const Readings &File;
  const Routine &Function;
  const SubjectFinder &Finder;
  const Claim &Of;
  Prose Said;
  std::vector<Atom> Atoms;
  std::vector<Subject> Tested;
  std::vector<Filling> Fillings;

private:
  friend Readings;
  /// The checks of its function, and its own place among them.
  const std::vector<const Reading *> *Siblings = nullptr;
  size_t Position = 0;
};

/// The claims of one file.
class Readings {
public:
  /// \p Text must outlive it.
  Readings(llvm::StringRef Text, std::vector<Routine> Functions);
  Readings(const Readings &) = delete;
  Readings &operator=(const Readings &) = delete;

  const std::deque<Reading> &all() const { return All; }
  /// The claim that begins at the byte \p Offset, if any.
  const Reading *at(unsigned Offset) const { return ByOffset.lookup(Offset); }
  /// The first few checks of the file whose messages have \p Name.
  llvm::ArrayRef<const Reading *> naming(const Word &Name) const;
  /// The first few whose whole message is \p Message.
  llvm::ArrayRef<const Reading *> saying(llvm::StringRef Message) const;
  /// How often the file has \p Word, in any case and outside longer words.
  unsigned countOf(llvm::StringRef Word) const;
  unsigned lineOf(unsigned Offset) const;
  /// As it is written, on one line.
  std::string spell(const Code &Value) const;

  const llvm::StringRef Text;

private:
  std::vector<Routine> Functions;
  std::deque<SubjectFinder> Finders;
  std::deque<std::vector<const Reading *>> Checks;
  std::deque<Reading> All;
  llvm::DenseMap<unsigned, const Reading *> ByOffset;
  llvm::StringMap<std::vector<const Reading *>> ByMessage;
  // Few files need these, so each is made when it is first asked for.
  mutable llvm::StringMap<std::vector<const Reading *>> ByName;
  mutable llvm::StringMap<unsigned> Vocabulary;
  mutable std::vector<unsigned> LineEnds;
};

} // namespace paddle_tidy::claim

#endif
