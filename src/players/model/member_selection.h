#pragma once

#include "players/model/member_table_model.h"

namespace parlour {

/// A selection that stays with its players when their rows move.
class MemberSelection : public QItemSelectionModel {
public:
    MemberSelection(MemberTableModel &members, QObject *parent);

private:
    void follow();

    MemberTableModel &m_members;
    std::vector<PlayerId> m_players; ///< As of the last change to the selection.
};

} // namespace parlour
