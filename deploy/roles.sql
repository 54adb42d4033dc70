-- Creates the database `twl`, the role `twl_owner` that migrates it, and the role `twl_app` that runs the league.
-- Run it once with psql 15 or later, as a role that may create both, and with TWL_OWNER_PASSWORD and
-- TWL_APP_PASSWORD in the environment. `--set database=NAME` changes all three names.
\set ON_ERROR_STOP on
\if :{?database}
\else
  \set database twl
\endif
\set owner :database _owner
\set app :database _app
\getenv owner_password TWL_OWNER_PASSWORD
\getenv app_password TWL_APP_PASSWORD

BEGIN;
CREATE ROLE :"owner" LOGIN PASSWORD :'owner_password';
CREATE ROLE :"app" LOGIN PASSWORD :'app_password';
-- A role that is no superuser can give a database only to a role that it belongs to.
GRANT :"owner" TO CURRENT_USER;
COMMIT;

CREATE DATABASE :"database" OWNER :"owner" ENCODING 'UTF8' TEMPLATE template0;
REVOKE ALL ON DATABASE :"database" FROM PUBLIC;
-- `twl verify` projects into temporary tables.
GRANT CONNECT, TEMPORARY ON DATABASE :"database" TO :"app";

\connect :"database"
-- Every migration ends by adding UPDATE and DELETE on the tables that are not append-only.
ALTER DEFAULT PRIVILEGES FOR ROLE :"owner" GRANT SELECT, INSERT ON TABLES TO :"app";
-- `twl backup` reads them.
ALTER DEFAULT PRIVILEGES FOR ROLE :"owner" GRANT SELECT ON SEQUENCES TO :"app";
