// The core of AADL v2.3 (SAE AS5506D). Which members a category may have, and the order of the
// sections, are left to later checks, which give better messages. It is parsed with SLL prediction.
grammar Aadl;

// Reserved words are lexed as ID and then looked up by name, which starts far faster than a lexer
// rule for each. They must come first and end with WITH.
tokens {
  AADLBOOLEAN, AADLINTEGER, AADLREAL, AADLSTRING, ABSTRACT, ACCESS, ALL, AND, ANNEX, APPLIES,
  BINDING, BUS, CALLS, CLASSIFIER, COMPUTE, CONNECTIONS, CONSTANT, DATA, DELTA, DEVICE, END,
  ENUMERATION, EVENT, EXTENDS, FALSE, FEATURE, FEATURES, FLOW, FLOWS, GROUP, IMPLEMENTATION, IN,
  INHERIT, INITIAL, INTERNAL, INVERSE, IS, LIST, MEMORY, MODE, MODES, NONE, NOT, OF, OR, OUT,
  PACKAGE, PARAMETER, PATH, PORT, PRIVATE, PROCESS, PROCESSOR, PROPERTIES, PROPERTY, PROTOTYPE,
  PROTOTYPES, PROVIDES, PUBLIC, RANGE, RECORD, REFERENCE, REFINED, RENAMES, REQUIRES, SELF, SET,
  SINK, SOURCE, SUBCOMPONENTS, SUBPROGRAM, SYSTEM, THREAD, TO, TRUE, TYPE, UNITS, VIRTUAL, WITH
}

unit : aadlPackage | propertySet ;

// Packages

aadlPackage
  : PACKAGE name packageSection+ (PROPERTIES (none | association*))? END name ';'
  ;
packageSection : (PUBLIC | PRIVATE) (withClause | alias | classifier | annex)* ;
withClause : WITH name (',' name)* ';' ;
alias : ID? RENAMES (PACKAGE | category | FEATURE GROUP)? name ('::' ALL)? ';' ;
annex : ANNEX ID (ANNEX_TEXT | NONE) inModes? ';' ;

// Classifiers

classifier
  : (category IMPLEMENTATION? | FEATURE GROUP) name (EXTENDS base=name)? bindings?
    section* END name ';'
  ;
section
  : PROTOTYPES (none | prototype*)
  | FEATURES (none | feature*)
  | SUBCOMPONENTS (none | subcomponent*)
  | (INTERNAL | PROCESSOR) FEATURES (none | proxy*)
  | CALLS (none | callSequence*)
  | CONNECTIONS (none | connection*)
  | FLOWS (none | flow*)
  | REQUIRES? MODES (none | (modeDeclaration | transition)*)
  | PROPERTIES (none | association*)
  | INVERSE OF use
  | annex
  ;
none : NONE ';' ;
category
  : ABSTRACT | BUS | DATA | DEVICE | MEMORY | PROCESS | PROCESSOR | SYSTEM
  | (SUBPROGRAM | THREAD) GROUP? | VIRTUAL (BUS | PROCESSOR)
  ;
refined : REFINED TO ;
use : name bindings? ;
dimension : '[' (NUMBER | name)? ']' ;
block : '{' association* '}' ;
inModes : IN MODES '(' modeName (',' modeName)* ')' ;
modeName : ID ('=>' ID)? ;

prototype : ID ':' refined? (category | featureKind) name? ('[' ']')? block? ';' ;
bindings : '(' binding (',' binding)* ')' ;
binding : ID '=>' (actual | '(' actual (',' actual)* ')') ;
actual : (category | featureKind) use? ;

feature : ID ':' refined? featureKind name? dimension* block? ';' ;
featureKind
  : (IN OUT? | OUT) (DATA PORT | EVENT DATA? PORT | PARAMETER)
  | (PROVIDES | REQUIRES) accessed ACCESS
  | (IN OUT? | OUT)? (FEATURE (GROUP (INVERSE OF)?)? | PROTOTYPE)
  ;
accessed : VIRTUAL? BUS | DATA | SUBPROGRAM GROUP? ;
proxy : ID ':' (IN OUT? | OUT)? (EVENT DATA? | PORT | SUBPROGRAM) name? block? ';' ;

subcomponent
  : ID ':' refined? category use? (dimension+ elementClassifiers?)? block? inModes? ';'
  ;
elementClassifiers : '(' use (',' use)* ')' ;

callSequence : (ID ':')? '{' call+ '}' block? inModes? ';' ;
call : ID ':' SUBPROGRAM (PROCESSOR '.' ID | name) block? ';' ;

connection
  : (ID ':')? (refined connectionKind | connectionKind path ('->' | BOTH_WAYS) path)
    block? inModes? ';'
  ;
connectionKind : PORT | PARAMETER | FEATURE GROUP? | accessed? ACCESS ;

flow
  : ID ':' refined? (FLOW (SOURCE | SINK | PATH) | END TO END FLOW) (path ('->' path)*)?
    block? inModes? ';'
  ;

modeDeclaration : ID ':' INITIAL? MODE block? ';' ;
transition : (label=ID ':')? ID '-' '[' path (',' path)* ']' '->' ID block? ';' ;

// Property associations

association
  : name ('=>' | APPEND) CONSTANT? modalValue (',' modalValue)*
    (APPLIES TO target (',' target)* inModes?)? inBinding? ';'
  ;
modalValue : expression inModes? ;
inBinding : IN BINDING '(' name (',' name)* ')' ;
target : path annexPath? | annexPath ;
annexPath : ('{' ID '}')? '**' path ;
path : step ('.' step)* ;
step : (ID | PROCESSOR | SELF) selection* ;
selection : '[' NUMBER ('..' NUMBER)? ']' ;

expression : term (DOTS term (DELTA term)? | ((AND | OR) term)*) ;
term
  : NUMBER ID?
  | STRING
  | TRUE
  | FALSE
  | name
  | ('+' | '-' | NOT) term
  | '(' (expression (',' expression)*)? ')'
  | '[' fieldValue* ']'
  | '(' fieldValue+ ')' // a record, as AADL v2.0 wrote it
  | REFERENCE '(' target ')'
  | CLASSIFIER '(' name ')'
  | COMPUTE '(' name ')'
  ;
fieldValue : ID '=>' expression ';' ;

// Property sets

propertySet : PROPERTY SET name IS (withClause | declaration | annex)* END name ';' ;
declaration
  : ID ':'
    ( TYPE type
    | CONSTANT type '=>' expression
    | INHERIT? type ('=>' expression)? APPLIES TO owners
    ) ';'
  ;
type
  : AADLBOOLEAN
  | AADLSTRING
  | ENUMERATION '(' ID (',' ID)* ')'
  | UNITS unitList
  | (AADLINTEGER | AADLREAL) (term DOTS term)? (UNITS (name | unitList))?
  | (RANGE | LIST) OF type
  | (CLASSIFIER | REFERENCE) owners?
  | RECORD '(' field+ ')'
  | name
  ;
unitList : '(' unitLiteral (',' unitLiteral)* ')' ;
unitLiteral : ID ('=>' ID '*' NUMBER)? ;
field : ID ':' type ';' ;
owners : '(' owner (',' owner)* ')' ;
owner : ~(',' | '(' | ')' | ';')+ ;

name : ID ('::' ID)* ('.' ID)* ;

// Tokens

ASSIGN : '=>' ;
APPEND : '+=>' ;
BOTH_WAYS : '<->' ;
DOTS : '..' ;
OPEN : '(' ;
CLOSE : ')' ;
COMMA : ',' ;
SEMICOLON : ';' ;
ANNEX_TEXT : '{**' .*? ('**}' | EOF) ;
STRING : '"' (~["\\] | '\\' . | '""')* '"' | '\'' (~['\\\n] | '\\' .)* '\'' ;
NUMBER : DIGITS ('.' DIGITS | '#' [0-9a-fA-F_]+ '#')? ([eE] [+-]? DIGITS)? ;
ID : LETTER (LETTER | [0-9_])* ;
COMMENT : '--' ~[\n]* -> skip ;
SPACE : [ \t\n\f\u000B\u001A\u00A0\u2000-\u200B\u202F\u3000\uFEFF]+ -> skip ;
STRAY : . ;

fragment DIGITS : [0-9] ('_'? [0-9])* ;
fragment LETTER : [a-zA-Z\u00B5\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u024F\u0370-\u052F] ;
