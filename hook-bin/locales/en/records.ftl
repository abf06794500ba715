report-outside = A file outside this project
report-until = until { $until }
report-until-now = still switched off
report-reversed = The period starts on { $from }, which is after its end on { $to }. Choose the earlier day first.
report-unidentified = Garim cannot tell this folder from others that are named after a person, because its key is locked or an earlier version wrote these entries. A report could show another client’s files, so none was made.
report-unassigned = Entries left out because the log cannot tell whether they belong to this project or another: { $count }. An earlier version of Garim wrote them, or its key was locked.
error-unsearched = It may show rows of { $name }, and Garim could not search all of that file. Try again, or work with a smaller file.
