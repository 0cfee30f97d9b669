#include "roster/header_words.h"

#include "core/player_name.h"

#include <QHash>
#include <QStringList>

namespace parlour::roster {
namespace {

// Each list has a line for English, Portuguese, Spanish, German and French, spelled as folded() leaves it.
constexpr QStringView nameWords =
    u"name names fullname player players playername playersname student students studentname studentsname "
    u"pupil pupils pupilname child childname childsname participant username nickname "
    u"nome nomes nomecompleto jogador jogadora jogadores nomedojogador aluno aluna alunos nomedoaluno estudante participante "
    u"nombre nombres nombrecompleto nombreyapellidos jugador jugadora jugadores nombredeljugador alumno alumna alumnos nombredelalumno estudiante "
    u"namen vollstandigername spieler spielerin spielername schuler schulerin schueler schulername teilnehmer "
    u"nom noms nomcomplet joueur joueuse joueurs nomdujoueur eleve eleves nomdeleleve etudiant etudiante";

constexpr QStringView firstNameWords = u"first firstname firstnames givenname forename "
                                       u"primeironome prenome "
                                       u"primernombre nombredepila "
                                       u"vorname rufname "
                                       u"prenom prenoms";

constexpr QStringView lastNameWords = u"last lastname surname familyname "
                                      u"sobrenome ultimonome "
                                      u"apellido apellidos primerapellido "
                                      u"nachname familienname zuname "
                                      u"nomdefamille";

constexpr QStringView healthWords =
    u"health hp healthpoints hitpoints startinghealth starthealth initialhealth playerhealth startinghp life lifepoints "
    u"vida vidainicial pontosdevida saude saudeinicial pv "
    u"salud saludinicial puntosdevida puntosdesalud "
    u"gesundheit startgesundheit anfangsgesundheit leben lebenspunkte lebensenergie trefferpunkte lp "
    u"sante santeinitiale santededepart vie pointsdevie pdv";

constexpr qsizetype longestHeading = 48;

QString folded(const QString &cell)
{
    if (cell.size() > longestHeading)
        return {};
    QString word = PlayerName::searchKey(cell).trimmed();
    if (word.endsWith(u')'))
        word = word.left(word.indexOf(u'('));
    // A separator or a quote stays: it shows that the row was split in the wrong places.
    word.removeIf([](QChar c) { return !c.isLetterOrNumber() && !QStringView(u",;\t|\"").contains(c); });
    return word;
}

QHash<QStringView, Heading> allHeadings()
{
    QHash<QStringView, Heading> headings;
    for (const auto &[words, heading] : {std::pair{nameWords, Heading::Name},
                                         {firstNameWords, Heading::FirstName},
                                         {lastNameWords, Heading::LastName},
                                         {healthWords, Heading::Health}}) {
        for (const QStringView word : words.split(u' '))
            headings.insert(word, heading);
    }
    return headings;
}

} // namespace

Heading headingOf(const QString &cell)
{
    static const QHash<QStringView, Heading> headings = allHeadings();
    return headings.value(folded(cell), Heading::Unknown);
}

bool isTotalWord(const QString &cell)
{
    return QStringList{"total", "totals", "grandtotal", "sum", "soma", "suma", "summe", "gesamt", "somme"}
        .contains(folded(cell));
}

} // namespace parlour::roster
