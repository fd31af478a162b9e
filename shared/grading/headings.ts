import type { Role } from './class-list';
import { wordsOf } from './names';

/** Headings in the languages that we know. Any other is found by what its column holds. */
const vocabulary: Readonly<Record<Exclude<Role, 'none'>, string>> = {
  'first-name': `first name, given name, forename, first, given, prénom, vorname, nombre, nombres,
    primeiro nome, voornaam, imię, förnamn, fornavn, etunimi, křestní jméno, keresztnév, prenume,
    ad, adı, tên, nama depan, имя, імʼя, όνομα, 名, שם פרטי, الاسم الأول`,
  'middle-name': 'middle name, middle, tussenvoegsel, tên đệm, отчество, по батькові',
  surname: `last name, family name, surname, last, nom de famille, nachname, familienname, apellido,
    apellidos, primer apellido, segundo apellido, apellido paterno, apellido materno, sobrenome,
    apelido, cognome, achternaam, nazwisko, efternamn, etternavn, efternavn, sukunimi, příjmení,
    vezetéknév, soyad, soyadı, họ, họ lót, họ đệm, nama belakang, фамилия, прізвище, επώνυμο, 姓, 성,
    שם משפחה, اسم العائلة`,
  name: `name, full name, student, pupil, learner, participant, candidate, surname name,
    last name first name, nom, nom prénom, nom complet, étudiant, élève, vollständiger name, nome,
    nome completo, aluno, alumno, estudiante, nombre completo, apellidos y nombres, naam, namn, navn,
    nimi, jméno, név, nume, imię i nazwisko, ad soyad, adı soyadı, họ tên, họ và tên, nama,
    nama lengkap, nama mahasiswa, nama siswa, фио, піб, студент, ονοματεπώνυμο, 姓名, 氏名, 名前, 이름,
    성명, ชื่อ, नाम, שם, שם מלא, الاسم`,
  member: 'member, team member, group member, partner, membre, mitglied, miembro, integrante',
  email: `email, mail, email address, email adresse, courriel, adresse de courriel, correo,
    correo electrónico, dirección de correo, почта, электронная почта, 邮箱, メール, 이메일`,
  id: `id, id number, id no, user id, sis user id, sis login id, org defined id, student number,
    student no, roll no, roll number, reg no, registration number, username, login, identifier,
    github, github username, matrikelnummer, matrikel nr, matricule, matrícula, matricola,
    numéro étudiant, studentnummer, nr albumu, öğrenci no, mssv, nim, nis, 学号, 学籍番号, 학번`,
  group: `group, team, group name, team name, group number, team number, group no, team no, groupe,
    équipe, gruppe, grupo, equipo, gruppo, groep, nhóm, kelompok, группа, команда`,
};

const roles = new Map(
  Object.entries(vocabulary).flatMap(([role, headings]) =>
    headings.split(',').map((heading) => [wordsOf(heading).join(''), role as Role] as const),
  ),
);

/** Words that say nothing of what the column holds: "Legal first name", "Name of student". */
const padding = /^(students?|pupils?|legal|preferred|official|of|the|your|\d+)$/;

export function roleOfHeading(heading: string): Role {
  const words = wordsOf(heading.replace(/\(.*\)/, '').replace(/(?<=\p{L})\s*#/u, ' number'));
  const isPreferred = words.includes('preferred');
  const isNumbered = /^\d$/.test(words.at(-1) ?? '');
  const role = [
    words.filter((word) => !/^\d$/.test(word)),
    words.filter((word) => !padding.test(word)),
  ]
    .map((kept) => kept.join(''))
    .map((text) => roles.get(text) ?? roles.get(text.replace(/(?<=[a-z]{4})s$/, '')))
    .find(Boolean);
  if (role === 'name' && isPreferred) return 'first-name';
  return role === 'name' && isNumbered ? 'member' : (role ?? 'none');
}
