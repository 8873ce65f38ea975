# The workflows name actions by tag so that they stay readable. Pin to a commit where your policy asks for it.
rules:
  unpinned-uses:
    config:
      policies:
        actions/*: ref-pin
        OWNER/f1-gate: ref-pin
