#pragma once

#include "app/io/ColumnUses.h"
#include "app/model/Workspace.h"

namespace pendula {

// How tables and videos come into a window.

/// What a table is for. Either is whichever it looks like.
enum class DataUse { Trials, Readings, Either };

/// Puts a table into the notebook, as one undo step, and shows it. Throws InputError.
void addTable(Workspace &workspace, const NumberTable &table, const ColumnUses &uses);
/// Offers it for a preview. Bare numbers go straight into the cell that has the focus, if one has.
/// Throws InputError.
void takeTable(Workspace &workspace, NumberTable table, const QString &name, DataUse use);
/// The same for a file, which may also be a video. It tells the user why if it cannot.
void openData(Workspace &workspace, const QString &path, DataUse use);
/// Lays the model over these readings, as one undo step, and shows that. Throws InputError.
void compareWith(Workspace &workspace, const Measured &measured);

} // namespace pendula
